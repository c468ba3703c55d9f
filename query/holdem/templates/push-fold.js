const slider = document.querySelector(".picker [type=range]");
const stack = document.querySelector(".picker select");

// The address waits for the end of a drag: browsers limit how often it may change.
slider.addEventListener("input", () => {
  stack.selectedIndex = slider.valueAsNumber;
  showSheet(stack.selectedIndex);
});

startPicker(() => {
  slider.value = stack.selectedIndex;
  showSheet(stack.selectedIndex);
});
