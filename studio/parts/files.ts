// Files on their way in and out of the page.
import {Refusal} from '../engine/job';
import {NamedBytes} from '../engine/protocol';

import {element} from './dom';

const MOST_MEGABYTES = 256;

export async function readFile(file: File): Promise<NamedBytes> {
    if (file.size > MOST_MEGABYTES << 20) {
        throw new Refusal(
            `${file.name}: is over the studio's limit of ${MOST_MEGABYTES} MB; use the command`);
    }
    try {
        return {name: file.name, bytes: new Uint8Array(await file.arrayBuffer())};
    } catch {
        throw new Refusal(`${file.name}: cannot be read; give a file, and not a folder`);
    }
}

/** A button that asks for a file. */
export function filePicker(label: string, take: (file: File) => void): HTMLLabelElement {
    const input = element('input', {type: 'file'});
    input.addEventListener('change', () => {
        const file = input.files?.[0];
        if (file) {
            take(file);
        }
        input.value = '';
    });
    return element('label', {class: 'picker'}, input, element('span', {}, label));
}

export function download({name, bytes}: NamedBytes): void {
    const KEEP_MILLISECONDS = 60000;
    const href = URL.createObjectURL(new Blob([bytes], {type: 'application/octet-stream'}));
    element('a', {href, download: name}).click();
    setTimeout(() => URL.revokeObjectURL(href), KEEP_MILLISECONDS);
}
