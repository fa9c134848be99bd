"""The Argument Interchange Format, in the dialects of AIFdb, OVA3, the xaif library and OVA2."""
