// The chosen key and the path's loop, as numbers.
import {button, checkbox, element, group, row} from '../../parts/dom';
import {numberBox} from '../../parts/number-box';

import {INTERPOLATIONS, Path} from './path';

export class KeyEditor {
    readonly groups: HTMLElement[];
    private readonly frame = this.number('Frame', frame => this.path.timeKey(frame));
    private readonly x = this.number('x', x => this.path.moveKey(x, this.y.valueAsNumber));
    private readonly y: HTMLInputElement =
        this.number('y', y => this.path.moveKey(this.x.valueAsNumber, y));
    private readonly loopFrame = this.number('Loop frame', frame => this.path.setLoop(frame));
    private readonly loops = checkbox('loops', isOn => this.path.toggleLoop(isOn));
    private readonly stops =
        checkbox('slows to rest', isOn => this.path.editKey({stop: isOn || undefined}));
    private readonly way =
        element('select', {'aria-label': 'Interpolation'},
                ...INTERPOLATIONS.map(value => element('option', {value}, value)));

    constructor(private readonly path: Path, addKey: () => void) {
        this.way.addEventListener('change', () => path.editKey({interpolation: this.way.value}));
        this.groups = [
            group('Key', row('frame', this.frame), row('x, y', this.x, this.y),
                  row('to the next', this.way), row('', this.stops.label),
                  row('', button('Add', addKey), button('Remove', () => path.removeKey()))),
            group('Path', row('', this.loops.label), row('back at frame', this.loopFrame)),
        ];
    }

    draw(): void {
        const {key, contents} = this.path;
        this.frame.valueAsNumber = key.frame;
        [this.x.valueAsNumber, this.y.valueAsNumber] = this.path.placeOf(key);
        this.way.value = key.interpolation ?? contents.interpolation ?? INTERPOLATIONS[0] ?? '';
        this.stops.input.checked = Boolean(key.stop);
        this.loops.input.checked = Boolean(contents.loop);
        this.loopFrame.value = String(contents.loop ?? '');
    }

    private number(label: string, set: (value: number) => void): HTMLInputElement {
        return numberBox(label, set, () => this.draw());
    }
}
