// The source beside the result. They zoom and scroll together.
import {box, element, paint} from '../../parts/dom';
import {Segments} from '../../parts/segments';
import {Size, Zoom} from '../../parts/zoom';

// On a small screen, a whole Amiga screen at 1× would show no dither.
const DOUBLES_FROM = 1.4;

class Pane {
    readonly canvas = element('canvas', {width: 0, height: 0});
    readonly room: HTMLElement;
    readonly caption = element('figcaption');
    readonly root: HTMLElement;

    constructor(name: string) {
        this.room = element('div', {class: 'room', tabindex: 0, 'aria-label': name}, this.canvas);
        this.root = element('figure', {class: name}, this.room, this.caption);
        this.room.addEventListener('pointermove', ({buttons, movementX, movementY, target}) => {
            if (buttons === 1 && target === this.canvas) {
                this.room.scrollBy(-movementX, -movementY);
            }
        });
    }

    follow(leader: Pane): void {
        const {room} = leader;
        room.addEventListener('scroll', () => this.room.scrollTo(room.scrollLeft, room.scrollTop));
    }
}

export class Panes {
    private readonly source = new Pane('source');
    private readonly result = new Pane('result');
    private readonly zoom = new Zoom(this.result.room, () => this.resize(), DOUBLES_FROM);
    private readonly layout =
        new Segments('Panes', ['both', 'result'], layout => this.arrange(layout));
    private pixel: Size = {width: 1, height: 1};
    readonly root = box('panes', this.source.root, this.result.root);
    readonly tools = [this.zoom.root, this.layout.root];

    constructor() {
        this.source.follow(this.result);
        this.result.follow(this.source);
        this.arrange('both');
    }

    showSource(picture: ImageBitmap, name: string): void {
        paint(this.source.canvas, picture);
        this.source.caption.textContent = name;
        this.resize();
    }

    /** Hires and interlaced pixels are not square; `pixel` gives their shape. */
    showResult(picture: ImageBitmap, isDraft: boolean, pixel = this.pixel): void {
        paint(this.result.canvas, picture);
        this.result.caption.textContent = isDraft ? 'draft' : 'Amiga';
        this.result.root.classList.toggle('draft', isDraft);
        this.pixel = pixel;
        this.resize();
    }

    private arrange(layout: string): void {
        this.layout.show(layout);
        this.source.root.hidden = layout !== 'both';
    }

    private resize(): void {
        for (const {canvas} of [this.source, this.result]) {
            const width = canvas.width * this.pixel.width,
                  height = canvas.height * this.pixel.height;
            this.zoom.apply(canvas, {width, height});
        }
    }
}
