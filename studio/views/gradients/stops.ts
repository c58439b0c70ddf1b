// The colour stops of a gradient: a rail to drag them along, and an editor for the chosen one.
import {ColorEditor} from '../../parts/color-editor';
import {box, button, row} from '../../parts/dom';
import {describe, fillTrack, handle, placeIn} from '../../parts/handle';
import {numberBox} from '../../parts/number-box';
import {clamp, percent} from '../../parts/numbers';

interface Stop {
    line: number;
    color: string;
}

const SUNSET: [number, string][] =
    [[0, '013'], [70, '427'], [130, 'c47'], [175, 'fb5'], [176, '246'], [255, '012']];

export class Stops {
    private readonly stops: Stop[] = SUNSET.map(([line, color]) => ({line, color}));
    private selected = 2;
    private shades: string[] = [];
    private isDeep = false;
    private readonly color = new ColorEditor(color => this.edit({color}));
    private readonly line = numberBox('Line', line => this.move(line), () => this.draw());

    readonly rail = box('rail');
    readonly editor = [
        this.color.root,
        row('line', this.line, button('Add', () => this.add(this.freeLine())),
            button('Remove', () => this.remove())),
    ];

    constructor(private readonly onChange: () => void) {}

    /** As palette-gradient takes them. */
    get word(): string {
        return this.stops.map(({line, color}) => `${line}:${color}`).join(',');
    }

    /** `shades` has the colour of each line, as a report gives it. */
    showResult(shades: string[], isDeep: boolean): void {
        this.shades = shades;
        this.isDeep = isDeep;
        this.draw();
    }

    addAtPointer({clientX, clientY}: MouseEvent): void {
        this.add(Math.floor(placeIn(this.rail, clientX, clientY)[1] * this.lines));
    }

    private get lines(): number {
        return Math.max(this.shades.length, 1);
    }

    private get chosen(): Stop {
        return this.stops[this.selected] as Stop;
    }

    // Halfway to the next stop, or to the one before if there is more room.
    private freeLine(): number {
        const {line} = this.chosen;
        const before = this.stops[this.selected - 1]?.line ?? 0;
        const after = this.stops[this.selected + 1]?.line ?? this.lines - 1;
        return Math.round((line + (after - line >= line - before ? after : before)) / 2);
    }

    private add(line: number): void {
        if (line < 0 || this.stops.some(stop => stop.line === line)) {
            return;
        }
        const color = this.shades[line]?.slice(1) ?? this.chosen.color;
        this.selected = this.stops.filter(stop => stop.line < line).length;
        this.stops.splice(this.selected, 0, {line, color});
        this.commit(true);
    }

    private remove(): void {
        if (this.stops.length > 1) {
            this.stops.splice(this.selected, 1);
            this.selected = Math.min(this.selected, this.stops.length - 1);
            this.commit(true);
        }
    }

    private move(line: number): void {
        const least = (this.stops[this.selected - 1]?.line ?? -1) + 1;
        const most = (this.stops[this.selected + 1]?.line ?? Infinity) - 1;
        this.edit({line: clamp(Math.round(line), least, most)});
    }

    private edit(change: Partial<Stop>): void {
        Object.assign(this.chosen, change);
        this.commit(false);
    }

    private commit(takesFocus: boolean): void {
        this.draw();
        if (takesFocus) {
            (this.rail.children[this.selected] as HTMLElement).focus();
        }
        this.onChange();
    }

    private grip(index: number): HTMLElement {
        return handle('stop', this.rail, {
            moveTo: (_, y) => this.move(Math.min(y * this.lines - 0.5, this.lines - 1)),
            nudge: (x, y) => this.move(this.chosen.line + x + y),
            remove: () => this.remove(),
            select: () => {
                this.selected = index;
                this.draw();
            },
        });
    }

    // Neighbours stand in two columns, so that both of a hard edge can be reached.
    private draw(): void {
        const grips = fillTrack(this.rail, this.stops.length, index => this.grip(index));
        this.stops.forEach(({line, color}, index) => {
            const grip = grips[index] as HTMLElement;
            grip.style.top = percent(Math.min((line + 0.5) / this.lines, 1));
            grip.style.setProperty('--color', `#${color}`);
            grip.classList.toggle('chosen', index === this.selected);
            describe(grip, `Stop ${index + 1}`, line, `line ${line}, $${color}`);
        });
        this.line.valueAsNumber = this.chosen.line;
        this.color.show(this.chosen.color, this.isDeep);
    }
}
