// Under each view: progress or messages, the downloads, and the command line that makes them.
import {NamedBytes, Progress} from '../engine/protocol';
import {recipeLine, shellLine} from '../options/command-line';
import {box, button, checkbox, element} from '../parts/dom';
import {download} from '../parts/files';
import {grouped} from '../parts/numbers';

export class Footer {
    private readonly meter = element('progress', {max: 100, 'aria-label': 'Progress'});
    private readonly message = element('div', {class: 'message', role: 'status'});
    private readonly downloads = element('fieldset', {class: 'downloads', 'aria-label': 'Save'});
    private readonly line =
        element('textarea', {readonly: true, rows: 2, 'aria-label': 'Command line'});
    private readonly forMake = checkbox('for Make', () => this.showCommand(this.words));
    private words: string[] = [];

    readonly root =
        element('footer', {}, this.meter, box('outcome', this.message, this.downloads),
                box('command', this.line, this.forMake.label, button('Copy', () => this.copy())));

    /** Whether the downloads are those of the present settings. */
    get isCurrent(): boolean {
        return !this.downloads.disabled;
    }

    withhold(): void {
        this.downloads.disabled = true;
    }

    showCommand(words: string[]): void {
        this.words = words;
        this.line.value = (this.forMake.input.checked ? recipeLine : shellLine)(words);
    }

    showProgress({activity, percent}: Progress): void {
        this.message.textContent = percent === undefined ? activity : `${activity} ${percent}%`;
        if (percent === undefined) {
            this.meter.removeAttribute('value');
        } else {
            this.meter.value = percent;
        }
    }

    showMessage(text: string): void {
        this.message.textContent = text;
    }

    offer(files: NamedBytes[]): void {
        this.downloads.replaceChildren(...files.map(file => {
            const title = `Save ${file.name}, ${grouped(file.bytes.length)} bytes`;
            return button(file.name, () => download(file), {title});
        }));
        this.downloads.disabled = false;
    }

    private copy(): void {
        this.line.select();
        document.execCommand('copy');  // navigator.clipboard may ask leave of a page on disk
    }
}
