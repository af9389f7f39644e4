// The button that switches between light and dark, and keeps the choice.

const THEME_KEY = "merit-theme";
const pageStyle = document.documentElement.style;

/** Some viewers, such as a CI system's sandboxed frame, forbid storage. The theme then lasts until a reload. */
function withStorage(use) {
  try {
    return use(localStorage);
  } catch {
    return null;
  }
}

pageStyle.colorScheme = withStorage((storage) => storage.getItem(THEME_KEY)) ?? "";
byId("theme").hidden = false;
byId("theme").addEventListener("click", () => {
  const systemTheme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  pageStyle.colorScheme = (pageStyle.colorScheme || systemTheme) === "dark" ? "light" : "dark";
  withStorage((storage) => storage.setItem(THEME_KEY, pageStyle.colorScheme));
});
