// This page answers a form. Replacing its history entry makes Back and reload fetch it afresh,
// where they would otherwise show the browser's error or offer to send the form again.
history.replaceState(null, "", location.href);
