// Some browsers keep a page alive for Back, even one sent as no-store. The device may have changed hands since, and
// only the server knows whether to show the cover. So a kept page is blanked as it goes, and asked for afresh.
addEventListener("pagehide", (event) => {
  if (event.persisted) document.documentElement.hidden = true;
});
addEventListener("pageshow", (event) => {
  if (event.persisted) location.reload();
});
