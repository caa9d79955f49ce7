// A link holds house rules in its fragment, so no server sees them or limits their size.
import { LARGEST_FILE } from "./server.js";

const MARK = "#rules=";

/** @param {string} file */
export async function linkTo(file, page = location.pathname) {
  const packed = await new Response(new Blob([file]).stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const text = btoa(Array.from(new Uint8Array(packed), (byte) => String.fromCharCode(byte)).join(""));
  return `${location.origin}${page}${MARK}${text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
}

/** The file after the # of an address, or null. @param {string} hash */
export async function linkedFile(hash) {
  if (!hash.startsWith(MARK)) return null;
  try {
    const text = atob(hash.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const chunks = [];
    for (let size = 0; size <= LARGEST_FILE; ) {
      const { done, value } = await reader.read();
      if (done) break;
      chunks.push(value);
      size += value.length;
    }
    return new Blob(chunks);
  } catch {
    throw new Error("This link is damaged, perhaps cut short. Ask for it again, or for the saved file.");
  }
}
