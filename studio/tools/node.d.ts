// The part of Node.js that the tools use.
declare module 'fs' {
    export function readFileSync(path: string): Uint8Array;
    export function writeFileSync(path: string, bytes: Uint8Array): void;
}

declare module 'process' {
    export const argv: string[];
    export const stdout: {write(text: string): void};
}

declare module 'zlib' {
    export function deflateRawSync(bytes: Uint8Array): Uint8Array;
    export function gzipSync(bytes: Uint8Array, options: {level: number}): Uint8Array;
}
