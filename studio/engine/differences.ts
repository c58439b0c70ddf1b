// A third of the module is the resampler's filter, which gzip cannot shrink. But it is a smooth
// curve, so the page holds the differences between its words, and those are small.

export const BLOCK_BYTES = 4096;
const ORDER = 3;

function change(bytes: Uint8Array, start: number, step: (words: Int32Array) => void): void {
    const words = new Int32Array(bytes.slice(start, start + BLOCK_BYTES).buffer);
    for (let i = 0; i < ORDER; i++) {
        step(words);
    }
    bytes.set(new Uint8Array(words.buffer), start);
}

export function takeDifferences(bytes: Uint8Array, start: number): void {
    change(bytes, start, words => words.set(words.map((word, i) => word - (words[i - 1] ?? 0))));
}

export function addUpDifferences(bytes: Uint8Array, start: number): void {
    change(bytes, start,
           words => words.forEach((word, i) => (words[i] = word + (words[i - 1] ?? 0))));
}
