import { useEffect } from 'react';

/** Rows, sections and views take the focus from a script, and are passed over by Tab. */
const LANDING = '[tabindex="-1"]';

/** Where the focus may go if this element does, nearest first. */
function landingsNear(element: Element): Element[] {
  const around = element.closest(LANDING);
  if (!around) return [];
  const beside = around.matches('main, aside') ? [] : [around.nextElementSibling, around.previousElementSibling];
  const rows = beside.filter((each): each is Element => each?.matches(LANDING) === true);
  return [around, ...rows, ...(around.parentElement ? landingsNear(around.parentElement) : [])];
}

/** When the focused control leaves the page, a browser drops the focus. This hands it to the nearest row or section. */
export function useFocusKeeper(): void {
  useEffect(() => {
    let focused: Element | undefined;
    let landings: Element[] = [];
    const note = ({ target }: FocusEvent): void => {
      focused = target as Element;
      landings = landingsNear(focused);
    };
    const observer = new MutationObserver(() => {
      const isDropped = focused?.isConnected === false && document.activeElement === document.body;
      if (!isDropped) return;
      const landing = landings.find(({ isConnected }) => isConnected) ?? document.querySelector('main');
      if (landing instanceof HTMLElement) landing.focus({ preventScroll: true });
    });
    addEventListener('focusin', note);
    observer.observe(document.body, { childList: true, subtree: true });
    return () => {
      removeEventListener('focusin', note);
      observer.disconnect();
    };
  }, []);
}

/** On a touch screen, the focus would raise a keyboard over the page. */
export function focusUnlessTouch(field: HTMLElement | null): void {
  if (!matchMedia('(pointer: coarse)').matches) field?.focus();
}
