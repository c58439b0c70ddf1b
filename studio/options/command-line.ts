// Command lines as text, in which every name stays a name.
import {NamedBytes} from '../engine/protocol';

/** Without a folder, some names would be taken for an option, a wave or colour stops. */
export function inputWord({name}: NamedBytes): string {
    return name.startsWith('-') || !name.includes('.') ? `./${name}` : name;
}

/** The name without its ending, and without the % that amiga-convert would fill in. */
export function stemOf(name: string): string {
    return name.replace(/(?<=.)\.[^.]*$/, '').replace(/%/g, '_');
}

// Double quotes are preferred since Windows knows no others.
function quoted(word: string): string {
    if (/^[\w@+=:,./-]+$/.test(word)) {
        return word;
    }
    return /["$`\\!]/.test(word) ? `'${word.replace(/'/g, `'\\''`)}'` : `"${word}"`;
}

export function shellLine(words: string[]): string {
    return words.map(quoted).join(' ');
}

export function recipeLine(words: string[]): string {
    return shellLine(words).replace(/\$/g, '$$$$');
}
