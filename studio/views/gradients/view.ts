// The view of palette-gradient, for colour stops or for a painted strip.
import {Job} from '../../engine/job';
import {NamedBytes, Outcome} from '../../engine/protocol';
import {readPicture} from '../../engine/read-picture';
import {PICTURE, REPORT, shownPicture, shownReport} from '../../engine/shown';
import {Controls} from '../../options/controls';
import {Settings} from '../../options/settings';
import {box, button, element, group, paint} from '../../parts/dom';
import {Figures} from '../../parts/figures';
import {grouped} from '../../parts/numbers';
import {Zoom} from '../../parts/zoom';
import {View, ViewKind, Work} from '../../shell/view';

import {changeRows} from './changes';
import {Stops} from './stops';

interface Report {
    lines: number;
    bytes: number;
    values: string[];
}

class GradientView implements View {
    readonly panel: HTMLElement[];
    readonly stage: HTMLElement;
    private readonly stops = new Stops(() => this.settings.changed());
    private readonly stopEditor = group('Stop', ...this.stops.editor);
    private readonly stripName = box('label');
    private readonly stripNote =
        group('Strip', box('note', this.stripName, button('Back to stops', () => this.use())));
    private readonly canvas = element('canvas');
    private readonly screen = box('screen', this.canvas, this.stops.rail);
    private readonly room = box('room', this.screen);
    private readonly zoom: Zoom =
        new Zoom(this.room, () => this.zoom.apply(this.screen, this.canvas));
    private readonly changes =
        element('div', {class: 'changes', tabindex: 0, 'aria-label': 'Changes of colour'});
    private readonly figures = new Figures();
    private strip?: NamedBytes;

    constructor(private readonly settings: Settings, controls: Controls) {
        settings.set({lines: '256', copper: '44', output: {ending: '.s'}});
        this.stripNote.hidden = true;
        this.screen.addEventListener('dblclick',
                                     event => this.strip ?? this.stops.addAtPointer(event));
        this.panel = [
            this.stopEditor,
            this.stripNote,
            group('Blend', ...controls.options('chipset', 'space', 'dither', 'strength', 'lines')),
            group('Copper', ...controls.options('copper', 'color', 'bplcon3')),
            group('Files', ...controls.outputs('symbols')),
            controls.remaining('format'),
        ];
        this.stage = box('stage',
                         box('tools', this.zoom.root, box('tip', 'Double-click to add a stop.'),
                             this.figures.root),
                         box('copper', this.room, this.changes));
    }

    async open(job: Job, file: NamedBytes): Promise<void> {
        await readPicture(job, file, ['--resize', 'screen']);
        this.use(file);
    }

    command() {
        return this.settings.command(this.strip ?? {word: this.stops.word, name: 'gradient'});
    }

    async run({job, command}: Work): Promise<Outcome> {
        const outcome = await job.run(command, ...PICTURE, ...REPORT);
        const {lines, bytes, values} = shownReport<Report>(outcome);
        paint(this.canvas, await shownPicture(outcome));
        this.zoom.apply(this.screen, this.canvas);
        this.stops.showResult(values, this.settings.text('chipset') === 'aga');
        const rows = changeRows(values, Number(this.settings.text('copper')) || 0);
        this.changes.replaceChildren(...rows);
        this.figures.show(
            {lines, colours: new Set(values).size, changes: rows.length, bytes: grouped(bytes)});
        return outcome;
    }

    private use(strip?: NamedBytes): void {
        this.strip = strip;
        this.stripName.textContent = strip?.name ?? '';
        this.stripNote.hidden = !strip;
        this.stopEditor.hidden = this.stops.rail.hidden = Boolean(strip);
        this.settings.changed();
    }
}

export const gradients: ViewKind = {
    title: 'Gradients',
    command: 'palette-gradient',
    takes: 'a painted strip',
    create: (settings, controls) => new GradientView(settings, controls),
};
