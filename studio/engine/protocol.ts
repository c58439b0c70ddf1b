// What the page and its workers say to each other.

export interface NamedBytes {
    name: string;
    bytes: Uint8Array;
}

/** A command line, and the files that lie in its folder. */
export interface Command {
    words: string[];
    files: NamedBytes[];
}

/** Outputs in this folder are for the page to show, and are not offered as downloads. */
export const SHOWN = '/tmp/';

export interface Outcome {
    status: number;
    printed: string;
    messages: string[];
    written: NamedBytes[];
    shown: NamedBytes[];
}

export interface Progress {
    activity: string;
    percent?: number;
}

export interface Order extends Command {
    programs: WebAssembly.Module;
}

export type Reply = {
    progress: Progress
}|{outcome: Outcome};

export const CRASHED = -1;

/** For a command that the browser could not finish, as when it has too little memory. */
export function failure({words}: Command, reason: unknown): Outcome {
    const message = `${words[0]}: stopped in this browser (${reason}); try the command itself`;
    return {status: CRASHED, printed: '', messages: [message], written: [], shown: []};
}
