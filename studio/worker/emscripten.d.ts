// The part of Emscripten's runtime that the worker uses.
declare module 'built/programs.js' {
    export interface Instance {
        callMain(words: string[]): void;
        FS: {
            mkdir(path: string): void; chdir(path: string): void; readdir(path: string): string[];
            stat(path: string): {mode: number};
            isFile(mode: number): boolean;
            readFile(path: string): Uint8Array;
            writeFile(path: string, bytes: Uint8Array, options: {canOwn: boolean}): void;
        };
    }

    export default function start(settings: {
        instantiateWasm(imports: WebAssembly.Imports, done: (made: WebAssembly.Instance) => void):
            object;
        stdin(): null;
        stdout(byte: number): void;
        stderr(byte: number): void;
        printErr(text: string): void;
        quit(status: number, reason: unknown): void;
    }): Promise<Instance>;
}

declare function importScripts(address: string): void;
