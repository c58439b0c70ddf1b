// The view of motion-table, for a path. The places that it shows are the command's baked values.
import {Job} from '../../engine/job';
import {NamedBytes, Outcome, SHOWN} from '../../engine/protocol';
import {readPicture} from '../../engine/read-picture';
import {shownBytes} from '../../engine/shown';
import {inputWord} from '../../options/command-line';
import {Controls} from '../../options/controls';
import {Settings} from '../../options/settings';
import {box, group} from '../../parts/dom';
import {View, ViewKind, Work} from '../../shell/view';
import {EXAMPLE_PICTURE} from '../examples';

import {Board, Place} from './board';
import {KeyEditor} from './key-editor';
import {Path} from './path';
import {Timeline} from './timeline';

const WORD_BYTES = 2;
const NEW_KEY_DISTANCE = 16;

function isPathFile({name, bytes}: NamedBytes): boolean {
    return /\.json$/i.test(name) ||
        /^\s*[{/]/.test(new TextDecoder().decode(bytes.subarray(0, 256)));
}

async function bake(job: Job, file: NamedBytes): Promise<DataView> {
    const words = ['motion-table', inputWord(file), '--baked', '-o', `${SHOWN}baked.raw`];
    return new DataView(shownBytes(await job.run({words, files: [file]}), 'baked.raw').buffer);
}

class PathView implements View {
    readonly panel: HTMLElement[];
    readonly stage: HTMLElement;
    private readonly path = new Path(() => this.settings.changed());
    private readonly board = new Board(this.path, () => this.draw(), place => this.addKey(place));
    private readonly timeline =
        new Timeline(this.path, () => this.draw(), frame => this.showFrame(frame));
    private readonly editor = new KeyEditor(this.path, () => this.addKey());
    private places: Place[] = [];
    private hasPicture = false;

    constructor(private readonly settings: Settings, controls: Controls) {
        settings.set({output: {ending: '.raw'}});
        settings.listen(() => this.draw());
        this.panel = [
            ...this.editor.groups,
            group('Files', ...controls.outputs('symbols'),
                  ...controls.options('baked', 'bytes', 'name')),
            box('tip', 'Double-click the picture to add a key after the chosen one.'),
        ];
        this.stage = box('stage', box('tools', this.board.zoom.root, ...this.timeline.parts),
                         this.board.root);
    }

    async open(job: Job, file: NamedBytes): Promise<void> {
        if (isPathFile(file)) {
            await bake(job, file);
            this.path.load(file);
        } else {
            await this.showPicture(job, file);
        }
    }

    command() {
        return this.settings.command(this.path.file);
    }

    // The keys are a download too, since the command line reads them.
    async run({job, command}: Work): Promise<Outcome> {
        if (!this.hasPicture) {
            await this.showPicture(job, EXAMPLE_PICTURE);
        }
        const {channels = ['x', 'y'], scale = 1} = this.path.contents;
        const baked = await bake(job, this.path.file), stride = WORD_BYTES * channels.length;
        const valueAt = (offset: number) => baked.getInt16(offset) / scale;
        this.places = Array.from({length: baked.byteLength / stride},
                                 (_, i) => [valueAt(i * stride), valueAt(i * stride + WORD_BYTES)]);
        this.board.showFrames(this.places);
        this.timeline.setLength(this.places.length);
        const outcome = await job.run(command);
        return {...outcome, written: [...command.files, ...outcome.written]};
    }

    leave(): void {
        this.timeline.stop();
    }

    private async showPicture(job: Job, file: NamedBytes): Promise<void> {
        this.board.showPicture(await readPicture(job, file));
        this.hasPicture = true;
        this.draw();
    }

    private showFrame(frame: number): void {
        this.board.showBall(this.places[frame] ?? [0, 0]);
    }

    private addKey(place?: Place): void {
        const frame = this.path.freeFrame, [x, y] = this.path.placeOf(this.path.key);
        if (frame !== undefined) {
            this.path.addKey(frame, ...place ?? this.places[frame] ?? [x + NEW_KEY_DISTANCE, y]);
            this.board.focusKey();
        }
    }

    private draw(): void {
        this.board.draw();
        this.timeline.draw();
        this.editor.draw();
    }
}

export const paths: ViewKind = {
    title: 'Paths',
    command: 'motion-table',
    takes: 'a picture or a path',
    create: (settings, controls) => new PathView(settings, controls),
};
