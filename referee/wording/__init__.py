"""Every sentence that the referee says, behind gettext. The engine gives only facts."""
