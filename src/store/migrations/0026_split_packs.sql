-- `split_packs` has just given a layout to every pack, so none is looked for again.
DROP INDEX unsplit_packs;
