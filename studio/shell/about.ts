// The version, and the licences of the libraries that the page holds.
import packedLicences from 'built/licences.txt.gz';

import {unpack} from '../engine/unpack';
import {button, element} from '../parts/dom';

export function aboutButton(version: string): HTMLElement {
    const text = element('pre', {tabindex: 0});
    const dialog = element('dialog', {'aria-label': 'About'});
    dialog.append(element('h2', {}, `Trackmill Studio ${version}`),
                  element('p', {}, 'Your files stay on this computer.'), text,
                  button('Close', () => dialog.close()));
    document.body.append(dialog);
    return button('About', async () => {
        text.textContent = await unpack(packedLicences).text();
        dialog.showModal();
    });
}
