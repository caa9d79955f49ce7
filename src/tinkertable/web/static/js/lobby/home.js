import { byId, onFile, onPress } from "../shared/dom.js";
import "./listings.js";
import { openTable } from "../shared/server.js";
import { playABot } from "./quick_start.js";

const { game = "", players } = byId("play").dataset;
onPress("play", () => playABot(game, Number(players)));
onFile(byId("record", HTMLInputElement), (file) => openTable("/records", file));
