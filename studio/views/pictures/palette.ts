// The palette, whose entries can be locked and given other colours through --lock.
import {Settings} from '../../options/settings';
import {ColorEditor} from '../../parts/color-editor';
import {box, button, element} from '../../parts/dom';
import {fillTrack} from '../../parts/handle';
import {clamp} from '../../parts/numbers';

const FEWEST_COLUMNS = 16, MOST_ROWS = 4;

export class Palette {
    private readonly swatches = element('div', {class: 'swatches', role: 'toolbar'});
    private readonly editor = new ColorEditor(color => this.lock([[this.selected, color]]));
    private readonly title = box('label');
    private colors: string[] = [];
    private isDeep = false;
    private selected = 0;

    readonly root = box(
        'palette', this.swatches, this.editor.root,
        box('actions', this.title, button('Lock all', () => this.lock([...this.colors.entries()])),
            button('Free all', () => this.settings.set({lock: ''}))));

    constructor(private readonly settings: Settings) {
        this.swatches.setAttribute('aria-label', 'Palette');
        this.swatches.addEventListener('keydown', event => this.moveFocus(event));
        settings.listen(() => this.draw());
    }

    /** The colours are as a report has them. */
    show(colors: string[], isDeep: boolean): void {
        this.colors = colors.map(color => color.slice(1));
        this.isDeep = isDeep;
        this.draw();
    }

    private get columns(): number {
        return Math.ceil(this.swatches.children.length / MOST_ROWS / FEWEST_COLUMNS) *
            FEWEST_COLUMNS;
    }

    private locks(): Map<number, string> {
        const pairs = [...this.settings.text('lock').matchAll(/(\d+)=(\w+)/g)];
        return new Map(pairs.map(([, entry, color]) => [Number(entry), color ?? '']));
    }

    /** An empty colour frees the entry. */
    private lock(changes: [number, string][]): void {
        const locks = [...new Map([...this.locks(), ...changes])].filter(([, color]) => color);
        locks.sort(([a], [b]) => a - b);
        this.settings.set({lock: locks.map(([entry, color]) => `${entry}=${color}`).join(' ')});
    }

    private swatch(entry: number): HTMLElement {
        const toggle = () => this.locks().has(entry) ? '' : this.colors[entry] ?? '000';
        const made = button('', () => this.lock([[entry, toggle()]]));
        made.addEventListener('focus', () => {
            this.selected = entry;
            this.draw();
        });
        return made;
    }

    private moveFocus(event: KeyboardEvent): void {
        const steps: Record<string, number> =
            {ArrowLeft: -1, ArrowRight: 1, ArrowUp: -this.columns, ArrowDown: this.columns};
        const step = steps[event.key];
        if (step) {
            event.preventDefault();
            (this.swatches.children[this.selected + step] as HTMLElement | undefined)?.focus();
        }
    }

    // A lock beyond the palette's end is shown too, so that it can be undone.
    private draw(): void {
        const locks = this.locks();
        const count = Math.max(this.colors.length, ...[...locks.keys()].map(entry => entry + 1));
        const colorOf = (entry: number) => locks.get(entry) ?? this.colors[entry] ?? '000';
        this.selected = clamp(this.selected, 0, count - 1);
        fillTrack(this.swatches, count, entry => this.swatch(entry)).forEach((swatch, entry) => {
            swatch.style.background = `#${colorOf(entry)}`;
            swatch.title = `Colour ${entry}: $${colorOf(entry)}. Click to lock or free it.`;
            swatch.tabIndex = entry === this.selected ? 0 : -1;
            swatch.setAttribute('aria-pressed', String(locks.has(entry)));
        });
        this.swatches.style.setProperty('--columns', String(this.columns));
        this.title.textContent =
            `${this.selected}: ${locks.has(this.selected) ? 'locked' : 'free'}`;
        this.editor.show(colorOf(this.selected), this.isDeep);
    }
}
