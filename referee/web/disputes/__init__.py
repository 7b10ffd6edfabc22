"""What the dispute screens show: explanations, findings and corrections. No rule lives here."""
