// The options that the user has set for one command, and the command line that they make.
import {Refusal} from '../engine/job';
import {Command, NamedBytes} from '../engine/protocol';

import {inputWord, stemOf} from './command-line';
import {Option, Table} from './table';

/** A flag is `true`. The values of a repeated option are one text, with spaces between them. */
export type Value = string|true|NamedBytes|{ending: string};

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
    return a.length === b.length && a.every((byte, i) => byte === b[i]);
}

function addFile(files: NamedBytes[], file: NamedBytes): string {
    const namesake = files.find(({name}) => name === file.name);
    if (namesake && !sameBytes(namesake.bytes, file.bytes)) {
        throw new Refusal(`${file.name}: two different files have this name; rename one`);
    }
    files.push(file);
    return inputWord(file);
}

// An output must not have the name of an input or of another output, in any letter case.
function nameOutput(taken: string[], stem: string, option: Option, ending: string): string {
    const mark = option.name === 'output' ? 'amiga' : option.name.replace(/-out$/, '');
    while (taken.some(name => name.toLowerCase() === (stem + ending).toLowerCase())) {
        stem += `-${mark}`;
    }
    taken.push(stem + ending);
    return stem + ending;
}

export class Settings {
    private readonly values = new Map<string, Value>();
    private readonly listeners: (() => void)[] = [];
    /** What the outputs are called, if not after the input. */
    stem = '';

    constructor(readonly table: Table) {}

    option(name: string): Option {
        const option = this.table.options.find(candidate => candidate.name === name);
        if (!option) {
            throw new Error(`${this.table.name} has no option --${name}`);
        }
        return option;
    }

    get(name: string): Value|undefined {
        return this.values.get(name);
    }

    text(name: string): string {
        const value = this.get(name);
        return typeof value === 'string' ? value : '';
    }

    /** An empty value takes an option away. */
    set(changes: Record<string, Value|undefined>): void {
        for (const [name, value] of Object.entries(changes)) {
            if (value) {
                this.values.set(this.option(name).name, value);
            } else {
                this.values.delete(name);
            }
        }
        this.changed();
    }

    /** Also for what a view keeps itself, such as its input. */
    changed(): void {
        this.listeners.forEach(listener => listener());
    }

    listen(listener: () => void): void {
        this.listeners.push(listener);
    }

    /** The words of those options that are flags or texts. */
    wordsOf(...names: string[]): string[] {
        return names.flatMap(name => {
            const text = this.text(name);
            if (!text) {
                return this.get(name) === true ? [`--${name}`] : [];
            }
            const values =
                this.option(name).kind === 'repeated' ? text.trim().split(/\s+/) : [text];
            return values.flatMap(value => [`--${name}`, value]);
        });
    }

    /** `input` is a file, or the word that stands in its place. */
    command(input: NamedBytes|{word: string, name: string}): Command {
        const files: NamedBytes[] = [];
        const words = [this.table.name, 'word' in input ? input.word : addFile(files, input)];
        const outputs: [Option, string][] = [];
        for (const option of this.table.options) {
            const value = this.get(option.name);
            if (typeof value !== 'object') {
                words.push(...this.wordsOf(option.name));
            } else if ('bytes' in value) {
                words.push(`--${option.name}`, addFile(files, value));
            } else {
                outputs.push([option, value.ending]);
            }
        }
        const taken = files.map(({name}) => name);
        const stem = this.stem.replace(/[%/\\]/g, '_') || stemOf(input.name);
        for (const [option, ending] of outputs) {
            const flag = option.name === 'output' ? '-o' : `--${option.name}`;
            words.push(flag, nameOutput(taken, stem, option, ending));
        }
        return {words, files};
    }
}
