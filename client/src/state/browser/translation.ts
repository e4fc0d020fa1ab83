/** In one element: the page's own text nodes with their words, and the translations that stand for them. */
type Translated = { texts: Map<Node, string | null>; fonts: ChildNode[] };

const nodesOf = (records: MutationRecord[], kind: 'addedNodes' | 'removedNodes'): ChildNode[] =>
  records.flatMap((record) => [...record[kind]] as ChildNode[]);
const isFont = (node: Node): boolean => node.nodeName === 'FONT';
const isText = (node: Node): boolean => node instanceof Text;

/**
 * A browser that translates the page swaps each text node for a `<font>`, and Svelte goes on writing to the node
 * that is gone. So each is put back, empty, beside its translation. When Svelte rewrites or removes one, the
 * element gets its own words again, for the browser to translate afresh.
 */
export function surviveTranslation(): void {
  const byNode = new WeakMap<Node, Translated>();

  function adopt(records: MutationRecord[]): void {
    const fonts = nodesOf(records, 'addedNodes').filter((node) => isFont(node) && node.isConnected);
    const texts = nodesOf(records, 'removedNodes').filter((node) => isText(node) && !node.parentNode);
    if (fonts.length === 0 || texts.length === 0) return;
    const translated = { texts: new Map(texts.map((text) => [text, text.nodeValue])), fonts };
    texts.forEach((text, index) => {
      text.nodeValue = '';
      (fonts[index] ?? fonts.at(-1))?.before(text);
    });
    for (const node of [...texts, ...fonts]) byNode.set(node, translated);
  }

  function restore({ texts, fonts }: Translated, rewritten: Node[], added: ChildNode[]): void {
    // Asked for the original, the browser takes its translations away and may bring copies of our text.
    for (const node of added) if (isText(node) && !texts.has(node)) node.remove();
    for (const [text, words] of texts) if (!rewritten.includes(text)) text.nodeValue = words;
    for (const font of fonts) font.remove();
    for (const node of [...texts.keys(), ...fonts]) byNode.delete(node);
  }

  const observer = new MutationObserver((records) => {
    const byParent = new Map<Node, MutationRecord[]>();
    for (const record of records)
      byParent.set(record.target, [...(byParent.get(record.target) ?? []), record]);
    const rewritten = [...byParent.keys()].filter(isText);
    for (const [target, changes] of byParent) {
      for (const node of [target, ...nodesOf(changes, 'removedNodes')]) {
        const translated = byNode.get(node);
        if (translated && !isFont(target))
          restore(
            translated,
            rewritten,
            isFont(node) && !nodesOf(changes, 'removedNodes').some(isText)
              ? nodesOf(changes, 'addedNodes')
              : [],
          );
      }
      adopt(changes);
    }
    observer.takeRecords();
  });
  observer.observe(document.body, { subtree: true, childList: true, characterData: true });
}
