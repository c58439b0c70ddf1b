// Sliders for red, green and blue. A colour is three hexadecimal digits, or six.
import {box, element} from './dom';

const CHANNELS = ['Red', 'Green', 'Blue'];

function sixDigits(color: string): string {
    return color.length === 3 ? color.replace(/./g, '$&$&') : color;
}

export class ColorEditor {
    readonly root: HTMLElement;
    private readonly sliders = CHANNELS.map(
        name => element('input', {type: 'range', class: name.toLowerCase(), 'aria-label': name}));
    private readonly digits = element('input', {class: 'number', 'aria-label': 'Colour'});
    private readonly well = box('well');
    private color = '000';
    private isDeep = false;

    constructor(choose: (color: string) => void) {
        this.root = box('color-editor', box('sample', this.well, this.digits),
                        box('channels', ...this.sliders));
        for (const slider of this.sliders) {
            slider.addEventListener('input', () => choose(this.colorOfSliders()));
        }
        this.digits.addEventListener('change', () => {
            const typed = /^(?:[$#]|0x)?((?:[\da-f]{3}){1,2})$/i.exec(this.digits.value.trim());
            this.show(this.color, this.isDeep);
            if (typed?.[1]) {
                choose(typed[1].toLowerCase());
            }
        });
    }

    /** The sliders have 256 levels if `isDeep`, and else 16. */
    show(color: string, isDeep: boolean): void {
        this.color = color;
        this.isDeep = isDeep;
        this.digits.value = `$${color}`;
        this.well.style.background = `#${color}`;
        this.sliders.forEach((slider, i) => {
            const level = parseInt(sixDigits(color).slice(2 * i, 2 * i + 2), 16);
            slider.max = isDeep ? '255' : '15';
            slider.valueAsNumber = isDeep ? level : Math.round(level / 0x11);
        });
    }

    private colorOfSliders(): string {
        const digits = (level: number) => level.toString(16).padStart(this.isDeep ? 2 : 1, '0');
        return this.sliders.map(slider => digits(slider.valueAsNumber)).join('');
    }
}
