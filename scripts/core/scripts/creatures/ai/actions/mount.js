import { displayOf, mount } from "../../changes.js";
import { aiActions } from "../registry.js";

aiActions.add("mount", ({ self, action }) => mount(self, displayOf(action)));
