import {inputWord} from '../options/command-line';

import {Job} from './job';
import {NamedBytes, SHOWN} from './protocol';
import {shownPicture} from './shown';

/** A picture as amiga-convert reads it, after the edits that `words` ask for. */
export async function readPicture(job: Job, file: NamedBytes, words: string[] = []) {
    const command = {words: ['amiga-convert', inputWord(file), ...words], files: [file]};
    // The cheapest conversion that any picture allows; its result is not used.
    const unused =
        ['--first-frame', '--format', 'rgb12', '--dither', 'none', '-o', `${SHOWN}unused`];
    const outcome = await job.run(command, ...unused, '-q', '--source-preview', `${SHOWN}in.png`);
    return shownPicture(outcome, 'in.png');
}
