/** The contents of a gzip file that is part of the page. */
export function unpack(packed: Uint8Array): Response {
    return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream('gzip')));
}
