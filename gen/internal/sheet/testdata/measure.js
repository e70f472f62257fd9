// Replaces the page with a JSON report on each of its frames, for browser_test.go.

const textOf = (node) => node.innerText.replaceAll("\u00a0", " ");
const visible = (node) => node.getClientRects().length > 0;

function overflows(element, pageWidth) {
  const card = element.parentElement.closest(".card, .facts");
  const rooms = card ? [...card.getClientRects()] : [];
  const inside = (box, room) => box.left >= room.left - 1 && box.right <= room.right + 1;
  const leavesCard = (box) => card && !rooms.some((room) => inside(box, room));
  const escapes = (box) => !inside(box, { left: 0, right: pageWidth }) || leavesCard(box);
  const spills = element.clientWidth > 0 && element.scrollWidth > element.clientWidth + 1;
  return spills || [...element.getClientRects()].some(escapes);
}

function measure(frame) {
  const page = frame.contentDocument;
  const all = (selector) => [...page.querySelectorAll(selector)];
  return {
    overflowing: all("body *").filter((e) => overflows(e, frame.clientWidth)).map((e) => `<${e.localName}> ${textOf(e)}`),
    rows: all("tbody tr").map((row) => [...row.cells].filter(visible).map(textOf).join(" | ")),
    tags: [...new Set(all("*").map((e) => e.localName))],
    text: textOf(page.body),
  };
}

onload = () => {
  document.body.textContent = JSON.stringify([...document.querySelectorAll("iframe")].map(measure));
};
