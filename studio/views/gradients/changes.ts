import {box, element} from '../../parts/dom';

/** A row for each line on which the colour changes. */
export function changeRows(shades: string[], firstLine: number): HTMLElement[] {
    return shades.flatMap((shade, line) => {
        if (shade === shades[line - 1]) {
            return [];
        }
        const swatch = element('i');
        swatch.style.background = shade.replace('$', '#');
        return box('', element('span', {}, String(firstLine + line)), swatch, shade);
    });
}
