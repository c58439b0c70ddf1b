/** Lets a file be dropped anywhere on the page. Of several, the first is taken. */
export function acceptDrops(take: (file: File) => void): void {
    const mark = (isOver: boolean) => document.body.classList.toggle('dropping', isOver);
    const accept = (event: DragEvent) => {
        if (event.dataTransfer?.types.includes('Files')) {
            event.preventDefault();
            mark(true);
        }
    };
    // Without the first, a file that is let go on the edge of an element would open in a new tab.
    addEventListener('dragenter', accept);
    addEventListener('dragover', accept);
    addEventListener('dragleave', event => mark(event.relatedTarget !== null));
    addEventListener('drop', event => {
        const file = event.dataTransfer?.files[0];
        mark(false);
        if (file) {
            event.preventDefault();
            take(file);
        }
    });
}
