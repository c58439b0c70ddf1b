// The view of amiga-convert. Each change shows a draft, and then the result.
import {Job} from '../../engine/job';
import {NamedBytes, Outcome} from '../../engine/protocol';
import {readPicture} from '../../engine/read-picture';
import {PICTURE, REPORT, shownPicture, shownReport} from '../../engine/shown';
import {Controls} from '../../options/controls';
import {Settings} from '../../options/settings';
import {box, checkbox, group} from '../../parts/dom';
import {Figures} from '../../parts/figures';
import {grouped} from '../../parts/numbers';
import {View, ViewKind, Work} from '../../shell/view';
import {EXAMPLE_PICTURE} from '../examples';

import {Palette} from './palette';
import {Panes} from './panes';

interface Report {
    width: number;
    height: number;
    planes?: number;
    bytes: number;
    packed_bytes: number;
    psnr: number|null;
    bplcon0?: number;
    mode?: string;
    chipset?: string;
    palette?: string[];
}

const BPLCON0_HIRES = 0x8000, BPLCON0_LACE = 0x0004;

// The source is shown with these edits, so that its pixels are in the places of the result's.
const PLACING = ['hires', 'lace', 'lores', 'crop', 'resize', 'fit', 'filter', 'no-profile'];

function panelOf(controls: Controls): HTMLElement[] {
    return [
        group('Screen', controls.buttons('mode'), ...controls.options('chipset', 'colors'),
              box('flags', ...controls.options('sliced', 'hires', 'lace'))),
        group('Dither', ...controls.options('dither', 'strength', 'max-packed')),
        group('Adjust', ...controls.options('brightness', 'contrast', 'gamma', 'saturation')),
        group('Size', ...controls.options('resize', 'crop')),
        group('Files', ...controls.outputs('palette-out', 'copper-out', 'symbols'),
              ...controls.options('format', 'interleaved')),
        group('Palette', ...controls.inputFiles('palette'),
              ...controls.options('extend-palette', 'reserve', 'sort', 'transparent')),
        group('Other files', ...controls.inputFiles('back', 'importance'),
              ...controls.extraOutputs('mask-out', 'table-out', 'ranges-out')),
        controls.remaining('lock', 'draft', 'source-preview', 'backdrop', 'compare', 'watch'),
    ];
}

class PictureView implements View {
    readonly panel: HTMLElement[];
    readonly stage: HTMLElement;
    private readonly panes = new Panes();
    private readonly figures = new Figures();
    private readonly palette: Palette;
    private readonly checker = checkbox('transparency', () => this.settings.changed());
    private file: NamedBytes = EXAMPLE_PICTURE;
    private shownPlacing?: string;

    constructor(private readonly settings: Settings, private readonly controls: Controls) {
        settings.set({resize: 'screen', output: {ending: '.iff'}});
        this.palette = new Palette(settings);
        this.panel = panelOf(controls);
        this.stage =
            box('stage', box('tools', ...this.panes.tools, this.checker.label, this.figures.root),
                this.panes.root, this.palette.root);
    }

    async open(job: Job, file: NamedBytes): Promise<void> {
        await this.showSource(job, file, ['--resize', 'screen']);
        this.file = file;
    }

    command() {
        return this.settings.command(this.file);
    }

    async run({job, command, settle}: Work): Promise<Outcome> {
        const preview =
            [...PICTURE, ...this.checker.input.checked ? ['--backdrop', 'checker'] : []];
        const draft = await job.run(command, ...preview, '--draft', '--quiet');
        this.panes.showResult(await shownPicture(draft), true);
        const placing = this.settings.wordsOf(...PLACING);
        if (placing.join(' ') !== this.shownPlacing) {
            await this.showSource(job, this.file, placing);
        }
        await settle();
        const outcome = await job.runLong(command, ...preview, ...REPORT);
        this.showResult(await shownPicture(outcome), shownReport(outcome));
        return outcome;
    }

    private async showSource(job: Job, file: NamedBytes, placing: string[]): Promise<void> {
        this.panes.showSource(await readPicture(job, file, placing), file.name);
        this.shownPlacing = placing.join(' ');
    }

    private showResult(picture: ImageBitmap, report: Report): void {
        const isHires = Boolean((report.bplcon0 ?? 0) & BPLCON0_HIRES);
        const isLaced = Boolean((report.bplcon0 ?? 0) & BPLCON0_LACE);
        const pixel = {width: isLaced && !isHires ? 2 : 1, height: isHires && !isLaced ? 2 : 1};
        this.panes.showResult(picture, false, pixel);
        this.palette.show(report.palette ?? [], report.chipset !== 'ocs');
        this.controls.imply(
            {mode: report.mode, chipset: report.chipset, colors: report.palette?.length});
        this.figures.show({
            pixels: `${report.width}×${report.height}`,
            planes: report.planes,
            dB: report.psnr?.toFixed(1),
            bytes: grouped(report.bytes),
            packed: grouped(report.packed_bytes),
        });
    }
}

export const pictures: ViewKind = {
    title: 'Pictures',
    command: 'amiga-convert',
    takes: 'a picture',
    create: (settings, controls) => new PictureView(settings, controls),
};
