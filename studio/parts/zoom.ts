// Shows pictures with each of their pixels as a whole number of the screen's.
import {Segments} from './segments';

const AUTO = 'auto';

export interface Size {
    width: number;
    height: number;
}

export class Zoom {
    private chosen = AUTO;
    private readonly segments =
        new Segments('Zoom', [AUTO, '1×', '2×', '3×', '4×', '6×', '8×'], zoom => this.choose(zoom));
    readonly root = this.segments.root;

    /** `room` scrolls. The automatic zoom fits in it, but is 2 as soon as `doublesFrom` fits. */
    constructor(private readonly room: HTMLElement, private readonly onChange: () => void,
                private readonly doublesFrom = 2) {
        this.segments.show(AUTO);
        new ResizeObserver(() => requestAnimationFrame(onChange)).observe(room);
    }

    /** Sizes the element for a picture of so many square pixels. Its middle stays in place. */
    apply(target: HTMLElement, {width, height}: Size): void {
        const fit = Math.min(this.room.offsetWidth / width, this.room.offsetHeight / height);
        const dots = this.chosen === AUTO ? Math.max(fit, fit >= this.doublesFrom ? 2 : 0) :
                                            parseInt(this.chosen, 10);
        const zoom = Math.max(1, Math.floor(dots * devicePixelRatio)) / devicePixelRatio;
        const room = target.parentElement ?? this.room;
        const x = (room.scrollLeft + room.clientWidth / 2) / room.scrollWidth;
        const y = (room.scrollTop + room.clientHeight / 2) / room.scrollHeight;
        target.style.width = `${width * zoom}px`;
        target.style.height = `${height * zoom}px`;
        room.scrollTo(Math.round(x * room.scrollWidth - room.clientWidth / 2),
                      Math.round(y * room.scrollHeight - room.clientHeight / 2));
    }

    private choose(zoom: string): void {
        this.chosen = zoom;
        this.onChange();
    }
}
