// The view of wav2amiga.
import {Job} from '../../engine/job';
import {NamedBytes, Outcome, SHOWN} from '../../engine/protocol';
import {REPORT, shownBytes, shownReport} from '../../engine/shown';
import {inputWord} from '../../options/command-line';
import {Controls} from '../../options/controls';
import {Settings} from '../../options/settings';
import {box, group} from '../../parts/dom';
import {Figures} from '../../parts/figures';
import {grouped} from '../../parts/numbers';
import {View, ViewKind, Work} from '../../shell/view';
import {EXAMPLE_SOUND} from '../examples';

import {Player} from './player';
import {Recording} from './recording';

interface Report {
    note?: string;
    rate: number;
    period: number;
    bytes: number;
    snr: number|null;
    loop_start: number;
    loop_bytes: number;
    loop_from?: number;
    loop_to?: number;
}

function panelOf(controls: Controls): HTMLElement[] {
    return [
        group('Note and size', controls.buttons('note'),
              ...controls.options('finetune', 'max-size')),
        group('Loop', controls.buttons('loop'), ...controls.options('loop-start', 'loop-end')),
        group('Cut', ...controls.options('start', 'end', 'trim')),
        group('Level', ...controls.options('boost', 'keep-level', 'dither', 'noise-shaping')),
        group('Files', ...controls.outputs('symbols')),
        controls.remaining('format', 'stack', 'into', 'slot'),
    ];
}

class SampleView implements View {
    readonly panel: HTMLElement[];
    readonly stage: HTMLElement;
    private readonly recording: Recording;
    private readonly player = new Player();
    private readonly figures = new Figures();
    private file: NamedBytes = EXAMPLE_SOUND;
    private hasOutline = false;

    constructor(private readonly settings: Settings, private readonly controls: Controls) {
        settings.set({output: {ending: '.8svx'}});
        this.recording = new Recording(settings);
        this.panel = panelOf(controls);
        this.stage = box('stage', box('tools', this.player.button, this.figures.root),
                         this.recording.root, this.player.root);
    }

    // Times in one recording mean nothing in another.
    async open(job: Job, file: NamedBytes): Promise<void> {
        await this.showOutline(job, file);
        this.file = file;
        this.settings.set({'start': '', 'end': '', 'loop-start': '', 'loop-end': ''});
    }

    command() {
        return this.settings.command(this.file);
    }

    async run({job, command, settle}: Work): Promise<Outcome> {
        if (!this.hasOutline) {
            await this.showOutline(job, this.file);
        }
        await settle();
        const outcome = await job.runLong(command, ...REPORT, '--preview', `${SHOWN}paula.wav`);
        const report = shownReport<Report>(outcome), {loop_from: from, loop_to: to} = report;
        await this.player.show(shownBytes(outcome, 'paula.wav'), report.loop_start / report.rate,
                               report.loop_bytes / report.rate);
        this.recording.showLoop(from === undefined || to === undefined ? undefined : [from, to]);
        this.controls.imply({'note': report.note ?? '', 'loop-start': from, 'loop-end': to});
        this.figures.show({
            note: report.note,
            Hz: grouped(report.rate),
            period: report.period,
            dB: report.snr?.toFixed(1),
            looped: report.loop_bytes ? grouped(report.loop_bytes) : undefined,
            bytes: grouped(report.bytes),
        });
        return outcome;
    }

    leave(): void {
        this.player.stop();
    }

    private async showOutline(job: Job, file: NamedBytes): Promise<void> {
        const command = {words: ['sound-outline', inputWord(file), ...REPORT], files: [file]};
        this.recording.show(file.name, shownReport(await job.run(command)));
        this.hasOutline = true;
    }
}

export const samples: ViewKind = {
    title: 'Samples',
    command: 'wav2amiga',
    takes: 'a recording',
    create: (settings, controls) => new SampleView(settings, controls),
};
