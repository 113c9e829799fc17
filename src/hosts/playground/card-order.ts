const isNarrow = matchMedia('(width < 56rem)');

/**
 * A narrow screen has a tab's cards in one column, in the order of its grid's areas. The Tab key and screen readers
 * follow the document and not the grid, so the cards are moved there too.
 */
export function orderCards(page: HTMLElement): void {
  const cards = [...page.children] as HTMLElement[];
  const order = () => {
    const areas = getComputedStyle(page).gridTemplateAreas;
    const place = ({ style }: HTMLElement) => areas.indexOf(`"${style.gridRowStart}"`);
    const wanted = isNarrow.matches ? cards.toSorted((one, other) => place(one) - place(other)) : cards;
    if (wanted.every((card, index) => card === page.children[index])) return;
    // The card that is in use stays, since one that is moved loses the focus.
    const kept = wanted.findIndex((card) => card.contains(document.activeElement));
    page.prepend(...wanted.slice(0, Math.max(kept, 0)));
    page.append(...wanted.slice(kept + 1));
  };
  order();
  isNarrow.addEventListener('change', order);
}
