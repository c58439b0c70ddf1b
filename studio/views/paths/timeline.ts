// Plays the frames at the Amiga's speed, and has a handle for the time of each key.
import {box, button, element} from '../../parts/dom';
import {describe, fillTrack, handle} from '../../parts/handle';
import {percent} from '../../parts/numbers';

import {Path} from './path';

const FRAMES_PER_SECOND = 50;

export class Timeline {
    private readonly play =
        button('Play', () => this.request ? this.stop() : this.start(), {class: 'play'});
    private readonly scrubber = element('input', {type: 'range', value: 0, 'aria-label': 'Time'});
    private readonly keys = box('key-times');
    private readonly counter = box('counter');
    private frames = 1;
    private request = 0;
    readonly parts = [this.play, box('timeline', this.scrubber, this.keys), this.counter];

    constructor(private readonly path: Path, private readonly onSelect: () => void,
                private readonly onFrame: (frame: number) => void) {
        this.scrubber.addEventListener('input', () => {
            this.stop();
            this.goTo(this.scrubber.valueAsNumber);
        });
    }

    setLength(frames: number): void {
        this.frames = frames;
        this.scrubber.max = String(frames - 1);
        this.goTo(this.scrubber.valueAsNumber);
        this.draw();
    }

    stop(): void {
        cancelAnimationFrame(this.request);
        this.request = 0;
        this.play.textContent = 'Play';
    }

    draw(): void {
        const {keys} = this.path.contents;
        const grips = fillTrack(this.keys, keys.length, index => this.grip(index));
        keys.forEach(({frame}, index) => {
            const grip = grips[index] as HTMLElement;
            grip.style.left = percent(Math.min(frame / Math.max(this.frames - 1, 1), 1));
            grip.classList.toggle('chosen', index === this.path.selected);
            describe(grip, `Time of key ${index + 1}`, frame, `frame ${frame}`);
        });
    }

    private start(): void {
        const first = this.scrubber.valueAsNumber, began = performance.now();
        const step = () => {
            const passed = Math.floor((performance.now() - began) * FRAMES_PER_SECOND / 1000);
            this.goTo((first + passed) % this.frames);
            this.request = requestAnimationFrame(step);
        };
        step();
        this.play.textContent = 'Stop';
    }

    private goTo(frame: number): void {
        this.scrubber.valueAsNumber = frame;
        this.counter.textContent = String(frame);
        this.onFrame(frame);
    }

    private grip(index: number): HTMLElement {
        return handle('key-time', this.keys, {
            moveTo: x => this.path.timeKey(Math.min(x, 1) * (this.frames - 1)),
            nudge: x => this.path.timeKey(this.path.key.frame + x),
            select: () => {
                this.path.select(index);
                this.onSelect();
            },
        });
    }
}
