export function scriptAddress(text: string): string {
    return URL.createObjectURL(new Blob([text], {type: 'text/javascript'}));
}
