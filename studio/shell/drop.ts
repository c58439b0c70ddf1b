/** Lets a file be dropped anywhere on the page. Of several, the first is taken. */
export function acceptDrops(take: (file: File) => void): void {
    const mark = (isOver: boolean) => document.body.classList.toggle('dropping', isOver);
    addEventListener('dragover', event => {
        if (event.dataTransfer?.types.includes('Files')) {
            event.preventDefault();
            mark(true);
        }
    });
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
