// What runs on every page.
import "./double_clicks.js";
import "./moving_in.js";
import "./turns.js";
