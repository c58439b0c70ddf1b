// A command's option table, as `--describe json` prints it.
import {Job} from '../engine/job';

export interface Option {
    name: string;
    kind: 'flag'|'whole'|'real'|'choice'|'text'|'repeated';
    help: string;
    argument?: string;
    least?: number;
    most?: number;
    choices?: string[];
    default?: string;
}

export interface Table {
    name: string;
    version: string;
    options: Option[];
}

export async function readTable(job: Job, command: string): Promise<Table> {
    return JSON.parse((await job.run({words: [command, '--describe', 'json'], files: []})).printed);
}

/** The endings that the help of an output names, or else those that all data can have. */
export function endingsOf(option: Option): string[] {
    const named = option.help.match(/(?<!\w)\.\w+/g) ?? ['.raw', '.s', '.c'];
    return [...new Set(named)];
}
