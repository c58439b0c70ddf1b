// The recording, with markers to drag for its start, its end and its loop.
import {Settings} from '../../options/settings';
import {box, element} from '../../parts/dom';
import {describe, handle} from '../../parts/handle';
import {clamp, percent} from '../../parts/numbers';

import {Waveform} from './waveform';

export interface Outline {
    seconds: number;
    rate: number;
    levels: number[];
}

const MARKERS = ['start', 'loop-start', 'loop-end', 'end'] as const;
type Marker = typeof MARKERS[number];

const KEY_STEP = 1 / 500;  // of the length
const TICKS_PER_SECOND = 10000;

export class Recording {
    private readonly wave = new Waveform('blue');
    private readonly caption = element('figcaption');
    private readonly shades = [box('cut'), box('looped'), box('cut')];
    private readonly track = box('lane', this.wave.root, ...this.shades);
    private readonly grips = MARKERS.map(marker => this.grip(marker));
    private seconds = 1;
    private foundLoop: [number, number]|undefined;
    readonly root = element('figure', {class: 'recording'}, this.track, this.caption);

    constructor(private readonly settings: Settings) {
        this.track.append(...this.grips);
        settings.listen(() => this.draw());
    }

    show(name: string, {seconds, rate, levels}: Outline): void {
        this.seconds = seconds;
        this.caption.textContent = `${name}, ${seconds.toFixed(3)} s at ${rate} Hz`;
        this.wave.show(levels);
        this.showLoop(undefined);
    }

    /** Where the command has put the loop, in seconds. */
    showLoop(loop: [number, number]|undefined): void {
        this.foundLoop = loop;
        this.draw();
    }

    // Without a loop, its markers wait in the second half to be dragged.
    private timeOf(marker: Marker): number {
        const given = parseFloat(this.settings.text(marker));
        if (!Number.isNaN(given)) {
            return clamp(given, 0, this.seconds);
        }
        if (marker === 'start' || marker === 'end') {
            return marker === 'start' ? 0 : this.seconds;
        }
        const start = this.timeOf('start'), length = this.timeOf('end') - start;
        const [from, to] = this.foundLoop ?? [start + length / 2, start + length * 3 / 4];
        return marker === 'loop-start' ? from : to;
    }

    private get hasLoop(): boolean {
        return Boolean(this.foundLoop || this.settings.wordsOf('loop-start', 'loop-end').length);
    }

    private move(marker: Marker, time: number): void {
        const isLoop = marker.startsWith('loop'), gap = this.seconds * KEY_STEP;
        const order = MARKERS.filter(other => isLoop || this.hasLoop || !other.startsWith('loop'));
        const before = order[order.indexOf(marker) - 1], after = order[order.indexOf(marker) + 1];
        const text = (seconds: number) =>
            String(Math.floor(seconds * TICKS_PER_SECOND + 1e-6) / TICKS_PER_SECOND);
        const least = before ? this.timeOf(before) + gap : 0;
        const most = after ? this.timeOf(after) - gap : this.seconds;
        // The loop's other point is given too, or the command would choose it anew.
        const loop = {
            'loop': this.settings.text('loop').replace('none', ''),
            'loop-start': text(this.timeOf('loop-start')),
            'loop-end': text(this.timeOf('loop-end')),
        };
        this.settings.set({...isLoop ? loop : {}, [marker]: text(clamp(time, least, most))});
    }

    private grip(marker: Marker): HTMLElement {
        const made = handle(`marker ${marker}`, this.track, {
            moveTo: x => this.move(marker, x * this.seconds),
            nudge: x => this.move(marker, this.timeOf(marker) + x * KEY_STEP * this.seconds),
            remove: () => this.settings.set({[marker]: ''}),
        });
        made.append(element('span', {}, marker.replace('-', ' ')));
        return made;
    }

    private draw(): void {
        const share = (marker: Marker) => this.timeOf(marker) / this.seconds;
        MARKERS.forEach((marker, i) => {
            const grip = this.grips[i] as HTMLElement, time = this.timeOf(marker);
            grip.style.left = percent(share(marker));
            describe(grip, marker.replace('-', ' '), time, `${time.toFixed(4)} s`);
        });
        const spans =
            [[0, share('start')], [share('loop-start'), share('loop-end')], [share('end'), 1]];
        this.shades.forEach(({style}, i) => {
            const [from = 0, to = 0] = spans[i] ?? [];
            style.left = percent(from);
            style.right = percent(1 - to);
        });
        this.track.classList.toggle('one-shot', !this.hasLoop);
    }
}
