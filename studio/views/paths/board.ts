// The picture, with a dot for each frame, a handle for each key, and a ball that flies the path.
import {box, context, element, paint, themeColor} from '../../parts/dom';
import {describe, fillTrack, handle, placeIn} from '../../parts/handle';
import {clamp, percent} from '../../parts/numbers';
import {Zoom} from '../../parts/zoom';

import {Path} from './path';

export type Place = [number, number];

export class Board {
    private readonly picture = element('canvas', {class: 'backdrop'});
    private readonly dots = element('canvas');
    private readonly ball = box('ball');
    private readonly keys = box('keys');
    private readonly screen = box('screen', this.picture, this.dots, this.keys, this.ball);
    readonly root = box('room', this.screen);
    readonly zoom: Zoom = new Zoom(this.root, () => this.zoom.apply(this.screen, this.picture));

    constructor(private readonly path: Path, private readonly onSelect: () => void,
                addKey: (place: Place) => void) {
        this.screen.addEventListener('dblclick', ({clientX, clientY}) => {
            addKey(this.pixelAt(...placeIn(this.keys, clientX, clientY)));
        });
    }

    showPicture(picture: ImageBitmap): void {
        paint(this.picture, picture);
        this.zoom.apply(this.screen, picture);
        this.draw();
    }

    showFrames(places: Place[]): void {
        this.dots.width = this.picture.width;
        this.dots.height = this.picture.height;
        const pen = context(this.dots);
        for (const [ink, offset] of [['black', 1], [themeColor('bright'), 0]] as const) {
            pen.fillStyle = ink;
            places.forEach(([x, y]) =>
                               pen.fillRect(Math.round(x) + offset, Math.round(y) + offset, 1, 1));
        }
    }

    showBall(place: Place): void {
        this.put(this.ball, place);
    }

    focusKey(): void {
        (this.keys.children[this.path.selected] as HTMLElement).focus();
    }

    draw(): void {
        const {keys} = this.path.contents;
        const grips = fillTrack(this.keys, keys.length, index => this.grip(index));
        keys.forEach((key, index) => {
            const grip = grips[index] as HTMLElement, place = this.path.placeOf(key);
            this.put(grip, place);
            grip.textContent = String(index + 1);
            grip.classList.toggle('chosen', index === this.path.selected);
            describe(grip, `Key ${index + 1}`, key.frame,
                     `frame ${key.frame} at ${place.join(', ')}`);
        });
    }

    // What lies outside the picture is shown at its edge, where it can be reached.
    private put({style}: HTMLElement, [x, y]: Place): void {
        style.left = percent(clamp((x + 0.5) / this.picture.width, 0, 1));
        style.top = percent(clamp((y + 0.5) / this.picture.height, 0, 1));
    }

    private pixelAt(x: number, y: number): Place {
        const {width, height} = this.picture;
        return [
            clamp(Math.floor(x * width), 0, width - 1), clamp(Math.floor(y * height), 0, height - 1)
        ];
    }

    private grip(index: number): HTMLElement {
        const {path} = this;
        return handle('key', this.keys, {
            moveTo: (x, y) => path.moveKey(...this.pixelAt(x, y)),
            nudge(right, down) {
                const [x, y] = path.placeOf(path.key);
                path.moveKey(x + right, y + down);
            },
            remove: () => {
                path.removeKey();
                this.focusKey();
            },
            select: () => {
                path.select(index);
                this.onSelect();
            },
        });
    }
}
