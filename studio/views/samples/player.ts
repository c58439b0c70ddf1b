// Shows and plays wav2amiga's preview, which has Paula's steps and the A500's filter in it.
import {box, button, element} from '../../parts/dom';
import {percent} from '../../parts/numbers';

import {Waveform} from './waveform';

const PREVIEW_RATE = 44100;
const MOST_LOOP_MARKS = 100;

export class Player {
    private readonly wave = new Waveform('orange');
    private readonly marks = box('marks');
    private readonly head = box('playhead');
    private speakers?: AudioContext;
    private sound?: AudioBuffer;
    private voice?: AudioBufferSourceNode;

    readonly button = button('Play', () => this.voice ? this.stop() : this.play(), {class: 'play'});
    readonly root =
        element('figure', {class: 'paula'}, box('lane', this.wave.root, this.marks, this.head),
                element('figcaption', {}, 'as Paula plays it on an A500'));

    /** The times of the loop are in seconds. What was playing starts again with the new sound. */
    async show(wav: Uint8Array, loopStart: number, loopLength: number): Promise<void> {
        const decoder = new OfflineAudioContext(1, 1, PREVIEW_RATE);
        this.sound = await decoder.decodeAudioData(wav.slice().buffer);
        this.wave.show(this.sound.getChannelData(0));
        const {duration} = this.sound;
        const count = loopLength ? Math.round((duration - loopStart) / loopLength) : 0;
        this.marks.replaceChildren(
            ...Array.from({length: Math.min(count, MOST_LOOP_MARKS)}, (_, i) => {
                const mark = box('');
                mark.style.left = percent((loopStart + i * loopLength) / duration);
                return mark;
            }));
        if (this.voice) {
            this.play();
        }
    }

    stop(): void {
        if (this.voice) {
            this.voice.onended = null;
            this.voice.stop();
        }
        this.voice = undefined;
        this.head.getAnimations().forEach(animation => animation.cancel());
        this.button.textContent = 'Play';
    }

    private play(): void {
        this.stop();
        if (!this.sound) {
            return;
        }
        this.speakers ??= new AudioContext();
        this.voice = new AudioBufferSourceNode(this.speakers, {buffer: this.sound});
        this.voice.connect(this.speakers.destination);
        this.voice.onended = () => this.stop();
        this.voice.start();
        this.head.animate({left: ['0%', '100%'], opacity: [1, 1]}, this.sound.duration * 1000);
        this.button.textContent = 'Stop';
    }
}
