// For a page that answers a form.

// Replacing its history entry makes Back and reload fetch it afresh, where they would otherwise
// show the browser's error or offer to send the form again.
history.replaceState(null, "", location.href);

// A refused form comes back scrolled to its top, where a fixed bar may hide the reason.
document.querySelector(".error:not([hidden])")?.scrollIntoView({ block: "nearest" });
