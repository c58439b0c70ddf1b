// The outputs that the page asks of a command for itself.
import {Outcome, SHOWN} from './protocol';

export const REPORT = ['--report', `${SHOWN}report.json`];
export const PICTURE = ['--preview', `${SHOWN}preview.bmp`];

export function shownBytes(outcome: Outcome, name: string): Uint8Array {
    const file = outcome.shown.find(shown => shown.name === name);
    if (!file) {
        throw new Error(`the command wrote no ${name}`);
    }
    return file.bytes;
}

export function shownReport<Report>(outcome: Outcome): Report {
    return JSON.parse(new TextDecoder().decode(shownBytes(outcome, 'report.json')));
}

export function shownPicture(outcome: Outcome, name = 'preview.bmp'): Promise<ImageBitmap> {
    return createImageBitmap(new Blob([shownBytes(outcome, name)]), {colorSpaceConversion: 'none'});
}
