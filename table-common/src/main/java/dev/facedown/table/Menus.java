package dev.facedown.table;

import java.util.AbstractList;
import java.util.List;
import java.util.function.IntFunction;

/** Fits lists of buttons into a chat message. Buttons are made as they are read, since a list can have millions. */
final class Menus {
    /** Discord's limit for one message. */
    private static final int MOST_BUTTONS = 25;

    private Menus() {}

    static <C> List<Button<C>> fitted(List<Button<C>> buttons) {
        int size = buttons.size();
        if (size <= MOST_BUTTONS) {
            return lazy(size, buttons::get);
        }
        long partSize = partSize(size);
        // Each part takes the place of one button, and so makes room for one fewer than it holds.
        long parts = (size - MOST_BUTTONS + partSize - 2) / (partSize - 1);
        long inFront = MOST_BUTTONS - parts;
        return lazy(MOST_BUTTONS, index -> {
            if (index < inFront) {
                return buttons.get(index);
            }
            long from = inFront + (index - inFront) * partSize;
            List<Button<C>> part = buttons.subList((int) from, (int) Math.min(size, from + partSize));
            return Button.opening(Message.of("table.text.more", part.get(0).label()), part);
        });
    }

    /** A power of 25, so that each button is as few clicks away as it can be. */
    private static long partSize(int buttons) {
        long partSize = MOST_BUTTONS;
        while (partSize * MOST_BUTTONS < buttons) {
            partSize *= MOST_BUTTONS;
        }
        return partSize;
    }

    static <T> List<T> lazy(int size, IntFunction<T> item) {
        return new AbstractList<>() {
            @Override
            public T get(int index) {
                if (index < 0 || index >= size) {
                    throw new IndexOutOfBoundsException("a list of " + size + " has no button " + index);
                }
                return item.apply(index);
            }

            @Override
            public int size() {
                return size;
            }
        };
    }
}
