// Clicking a card shows its passage, and clicking a passage shows its card.
document.addEventListener("click", (event) => {
  const card = event.target.closest("[data-card]");
  const passage = event.target.closest("[data-of]");
  if (!card && !passage) return;
  const number = card ? card.dataset.card : passage.dataset.of.split(" ").pop();
  const cards = document.querySelectorAll(`[data-card="${number}"]`);
  const passages = document.querySelectorAll(`[data-of~="${number}"]`);
  document.querySelectorAll(".chosen").forEach((one) => one.classList.remove("chosen"));
  [...cards, ...passages].forEach((one) => one.classList.add("chosen"));
  const other = card ? passages[0] : cards[0];
  if (other) {
    event.preventDefault();
    other.scrollIntoView({ block: "center" });
  }
});
