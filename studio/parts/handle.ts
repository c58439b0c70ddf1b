// Something to drag with the pointer, or to move with the arrow keys.
import {element} from './dom';

export interface Movable {
    /** The pointer's place, as shares of the track's width and height. */
    moveTo(x: number, y: number): void;
    /** A key gives one step, or ten with Shift. Right and down are positive. */
    nudge(x: number, y: number): void;
    select?(): void;
    remove?(): void;
}

const ARROWS: Record<string, [number, number]> = {
    ArrowLeft: [-1, 0],
    ArrowRight: [1, 0],
    ArrowUp: [0, -1],
    ArrowDown: [0, 1]
};
const LONG_STEP = 10;

export function placeIn(track: HTMLElement, x: number, y: number): [number, number] {
    const area = track.getBoundingClientRect();
    return [(x - area.left) / area.width, (y - area.top) / area.height];
}

// The handle keeps its distance from the pointer, so that a mere click moves nothing.
function follow(grip: HTMLElement, track: HTMLElement, down: PointerEvent, movable: Movable) {
    const area = track.getBoundingClientRect();
    const x = area.left + area.width * parseFloat(grip.style.left || '0') / 100 - down.clientX;
    const y = area.top + area.height * parseFloat(grip.style.top || '0') / 100 - down.clientY;
    grip.setPointerCapture(down.pointerId);
    grip.onpointermove = move => {
        if (move.clientX !== down.clientX || move.clientY !== down.clientY) {
            movable.moveTo(...placeIn(track, x + move.clientX, y + move.clientY));
        }
    };
    grip.onlostpointercapture = () => (grip.onpointermove = null);
}

/** The caller places it in `track`, by percentages in `left` and `top`. */
export function handle(className: string, track: HTMLElement, movable: Movable): HTMLElement {
    const grip = element('div', {class: `handle ${className}`, role: 'slider', tabindex: 0});
    grip.addEventListener('focus', () => movable.select?.());
    grip.addEventListener('dblclick', event => event.stopPropagation());
    grip.addEventListener('pointerdown', event => follow(grip, track, event, movable));
    grip.addEventListener('keydown', event => {
        const arrow = ARROWS[event.key], step = event.shiftKey ? LONG_STEP : 1;
        if (arrow) {
            event.preventDefault();
            movable.nudge(arrow[0] * step, arrow[1] * step);
        } else if (event.key === 'Delete' || event.key === 'Backspace') {
            movable.remove?.();
        }
    });
    return grip;
}

export function describe(grip: HTMLElement, label: string, value: number, text: string): void {
    grip.setAttribute('aria-label', label);
    grip.setAttribute('aria-valuenow', String(value));
    grip.setAttribute('aria-valuetext', text);
    grip.title = `${label}: ${text}`;
}

/** Gives `track` so many children. Those that stay keep the focus and the pointer. */
export function fillTrack(track: HTMLElement, count: number, make: (index: number) => HTMLElement) {
    while (track.children.length > count) {
        track.lastElementChild?.remove();
    }
    while (track.children.length < count) {
        track.append(make(track.children.length));
    }
    return [...track.children] as HTMLElement[];
}
