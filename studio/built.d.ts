// Files that the bundler puts into the script.
declare module 'built/*.gz' {
    const bytes: Uint8Array;
    export default bytes;
}

declare module 'built/*.txt' {
    const text: string;
    export default text;
}

declare module '*.png' {
    const bytes: Uint8Array;
    export default bytes;
}

declare module '*.wav' {
    const bytes: Uint8Array;
    export default bytes;
}

declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
    constructor(format: 'gzip');
}
