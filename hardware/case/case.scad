// The case. Whatever must line up with the board comes from board.scad.
//
// Each piece is modeled where it sits in the finished handheld, with z = 0 at the board's front,
// and is turned and lowered onto the printer's bed only at the end of this file.

include <board.scad>

piece = "lid"; // [lid, lid-battery, keys, buttons, diffusers, tray, tray-battery, cradle, door]

// The room left around a moving or dropped-in piece. Raise it if the keys stick.
play = 0.25;

// How far the lid bends the keys' springs. Raise it if a key rattles.
preload = 0.3;

// The largest holder that the cradle takes.
holder = [55, 40, 14];

/* [Hidden] */
$fn = 32;
nudge = 0.01; // keeps the faces of a cut from coinciding with the solid's
font = "DejaVu Sans:style=Bold";
engraving = 0.6;

wall = 2.4;
board_gap = 0.4;
outside = board_gap + wall;
back = -board_thickness;
ceiling = 6.3; // just clears the OLED's glass
face = ceiling + 2;
seam = (usb[4] + usb[5]) / 2; // so that each half has half of the USB opening, and no bridge
lip = [1.1, 1.8]; // how thick, how tall

key = [13, 8];
key_top = face + 1.6;
button = [9, 6];
captions = [["A", "UP"], ["B", "DOWN"], ["C", "HINT"], ["D", "MENU"], ["*", "DELETE"], ["#", "ENTER"]];

lens = 8;
lens_foot = 11.4; // stands on the board around a pixel and its pads
lens_skin = 0.8;

slim_floor = back - 9.4;
bay = (keys[0] + keys[15]) / 2;
bay_floor = back - 3.5; // the cradle's, which covers the keys' joints
tape = 1.1;
battery_floor = bay_floor - tape - holder.z - 0.5;
cradle_size = [holder.x + 4, holder.y + 6.1];
hatch = [holder.x - 3, holder.y - 2]; // too small for the holder to fall out
nut = bay + [0, cradle_size.y / 2 + 1.3];
hook = 24;

function center(block) = [block[0], block[1]];
function extent(block) = [block[2], block[3]];

module between(one, other) translate([0, 0, min(one, other)]) linear_extrude(abs(other - one)) children();
module at(points) for (point = points) translate(point) children();
module rounded(size, radius) offset(radius) square(size - [2, 2] * radius, center = true);
module around_board(margin)
    translate(board_size / 2) rounded(board_size + [2, 2] * margin, board_radius + margin, $fn = 64);
module words(text, size) text(text, size, font, halign = "center", valign = "center", $fn = 12);

// Joins one outline to another, with sloping sides.
module loft(bottom, top) hull() {
    between(bottom, bottom + nudge) children(0);
    between(top - nudge, top) children(1);
}

// A block from `from` to `to`, whose edge at `to` is round. Where a true round would be too flat
// to print, it runs on at 45 degrees.
module pebble(from, to, margin, radius) hull() {
    up = sign(to - from);
    between(from, to - up * radius) around_board(margin);
    for (angle = [7.5:7.5:45])
        between(from, to - up * radius * (1 - sin(angle)))
            around_board(margin - radius * (1 - cos(angle)));
    between(from, to) around_board(margin - radius * (2 - sqrt(2)));
}

// A hole for the socket, in a shallow well for the plug.
module usb_opening() translate([usb[0] + usb[2] / 2, usb[1], seam]) rotate([0, 90, 0]) {
    between(-1.2, 5) rounded([3.5, 8.7], 0.8);
    between(0, 5) rounded([9.2, 12.3], 2);
}

module lip_outline(grow) difference() {
    around_board(board_gap + lip.x + grow);
    translate([board_size.x, usb[1]]) square([10, 15 - 2 * grow], center = true);
}

// A cup that is wider at the foot than at the lens, so that the lid holds it down.
module cup(grow, top) rotate_extrude() polygon([
    [0, 0], [lens_foot / 2 + grow, 0], [lens_foot / 2 + grow, 3.2],
    [lens / 2 + grow, 5.2], [lens / 2 + grow, top], [0, top]
]);

module lettering(battery) {
    translate([board_size.x / 2, pixels[0].y + 10.4]) words("MASTERMIND", 5);
    for (i = [0:len(keys) - 1], caption = captions) if (caption[0] == legends[i])
        translate(keys[i] - [0, key.y / 2 + 2]) words(caption[1], 2.3);
    if (battery) for (i = [0:len(buttons) - 1])
        translate(buttons[i] - [0, button.y / 2 + 2.6]) words(button_names[i], 2.6);
    translate(center(picture)) difference() {
        rounded([69, 22], 5);
        offset(-0.8) rounded([69, 22], 5);
    }
}

module lid(battery) difference() {
    union() {
        difference() {
            pebble(seam, face, outside, 3.4);
            between(seam - 1, ceiling) around_board(board_gap);
        }
        between(0, ceiling + nudge) at(holes) circle(d = 6);
        between(2.4, ceiling + nudge) at(pixels) circle(d = lens_foot + 2.2);
    }
    between(seam - 1, seam + lip.y + 0.2) lip_outline(0.15);
    usb_opening();
    // Wide enough for modules that differ by a millimeter.
    translate(center(picture)) loft(ceiling - nudge, face + nudge) {
        rounded(extent(picture) + [3, 3], 1);
        rounded(extent(picture) + [6.6, 6.6], 2.8);
    }
    between(-1, ceiling) at(holes) circle(d = 2.6); // an M3 screw cuts its own thread
    at(pixels) cup(grow = play, top = face + 1);
    between(ceiling - 1, face + 1) offset(play) {
        at(keys) rounded(key, 2.4);
        if (battery) at(buttons) rounded(button, 2.9);
    }
    between(face - engraving, face + 1) lettering(battery);
}

// A cap on two flat springs, which come from `reach` to its right. They join it at its far end,
// so the plunger pushes at about their middle, and the cap moves without tilting.
module sprung(size, radius, top, reach, spring) {
    hull() {
        between(plunger_top, top - 0.5) rounded(size, radius);
        between(plunger_top, top) offset(-0.5) rounded(size, radius);
    }
    far = 1.2 - size.x / 2;
    between(plunger_top, plunger_top + spring) {
        for (side = [-1, 1]) translate([far, side * (size.y / 2 + 1.2) - 0.5]) square([reach - far, 1]);
        translate([far, -size.y / 2 - 1.7]) square([1.4, size.y + 3.4]);
    }
}

// What the springs hang from. It is a little too thick to fit under the lid, which so bends
// every spring and keeps each cap on its plunger.
module frame(size) between(plunger_top, ceiling + preload) difference() {
    square(size + [1.4, 1.4], center = true);
    square(size - [1.4, 1.4], center = true);
}

module legend(character) {
    if (character == "*") // a font's asterisk is small and sits high
        for (angle = [0, 60, 120]) rotate(angle) square([0.9, 4.6], center = true);
    else
        words(character, 4.4);
}

module keys() {
    pitch = [keys[1].x - keys[0].x, keys[0].y - keys[4].y];
    translate(bay) frame([2 * pitch.x, 4 * pitch.y + 1.2]);
    for (i = [0:len(keys) - 1]) translate(keys[i]) difference() {
        rotate(i % 2 * 180) sprung(key, 2.4, key_top, pitch.x / 2, 0.6);
        between(key_top - engraving, key_top + 1) legend(legends[i]);
    }
}

// Level with the lid, so that a pocket does not press them.
module buttons() at(buttons) {
    frame(button + [3.4, 6.2]);
    sprung(button, 2.9, face, button.x / 2 + 1.7, 0.4);
}

module diffusers() at(pixels) difference() {
    cup(grow = 0, top = face);
    translate([0, 0, -nudge]) cup(grow = -lens_skin, top = face - lens_skin);
}

// Room for a countersunk M3 screw with its head at `head`. A cone prints without support.
module screw(head, tip) rotate_extrude() polygon([
    [0, head - 30], [3.15, head - 30], [3.15, head], [1.7, head + 1.5], [1.7, tip], [0, tip]
]);

module tray(floor, radius) {
    outer = floor - wall;
    difference() {
        union() {
            difference() {
                union() {
                    pebble(seam, outer, outside, radius);
                    between(seam - nudge, seam + lip.y) lip_outline(0);
                }
                pebble(seam + 5, floor, board_gap, radius - wall);
            }
            between(floor - 0.1, back) at(holes) circle(d = 6.6);
            intersection() {
                between(outer, seam) at(holes) circle(d = 8.6);
                pebble(seam, outer, outside - 0.5, radius);
            }
        }
        usb_opening();
        at(holes) screw(head = -10.6, tip = 0);
        between(outer - 1, floor + 1) {
            translate(center(bootsel)) circle(d = 3.2);
            translate(piezo) for (angle = [0:60:300]) rotate(angle) translate([3, 0]) circle(d = 1.6);
            translate(piezo) circle(d = 1.6);
        }
    }
}

module slim_tray() {
    tray(slim_floor, 4.6);
    // Posts between the keys take their pressure.
    between(slim_floor - nudge, back)
        at([for (i = [0, 2, 8, 10]) (keys[i] + keys[i + 5]) / 2]) circle(d = 5);
}

// The door's shape. It rests on sloping edges, but for its hook, which slopes the other way.
module hatch(shrink, reach) {
    bottom = battery_floor - wall - reach;
    top = battery_floor + reach;
    module seated() loft(bottom, top) {
        offset(wall + reach - shrink) children();
        offset(-reach - shrink) children();
    }
    seated() translate(bay) rounded(hatch, 2);
    seated() translate(nut - [0, 2.5]) rounded([8, 11], 3);
    translate(bay - [0, hatch.y / 2]) loft(bottom, top) {
        square([hook, 2 * (wall - reach)] - [2, 2] * shrink, center = true);
        square([hook, 2 * (2 * wall + reach - 0.1)] - [2, 2] * shrink, center = true);
    }
}

module battery_tray() {
    difference() {
        tray(battery_floor, 7);
        hatch(shrink = 0, reach = nudge);
    }
    // These locate the cradle, and one of the last two keeps the nut in its slot.
    between(battery_floor - nudge, battery_floor + 5) for (side = [-1, 1]) {
        translate(bay + [side * (cradle_size.x / 2 + play + 0.8), 0]) square([1.6, 24], center = true);
        translate(bay + [side * 21, -cradle_size.y / 2 - play - 1.5]) square([8, 3], center = true);
        translate(nut + [side * (6.4 + play), 1.7 + play]) square([2, 6], center = true);
    }
}

module door_lettering() translate(bay) mirror([1, 0]) words("3 × AAA", 5);

module door() difference() {
    hatch(shrink = 0.2, reach = 0);
    translate(nut) screw(head = battery_floor - wall + 0.1, tip = 0);
    between(battery_floor - wall - 1, battery_floor - wall + engraving) door_lettering();
}

// A closed box between the batteries and the board. Its floor lies on the board and backs up the keys.
module cradle() difference() {
    top = bay.y + cradle_size.y / 2;
    union() {
        between(back, battery_floor) translate(bay) rounded(cradle_size, 1.5);
        hull() { // it leans out over the Pico
            between(back - 7.7, battery_floor) translate([nut.x - 5.4, top - 1]) square([10.8, 1]);
            between(back - 13.3, battery_floor) translate([nut.x - 5.4, top - 1]) square([10.8, 6.4]);
        }
    }
    between(bay_floor, battery_floor - 1) translate(bay) square([holder.x, holder.y] + [0.6, 0.6], center = true);
    between(back + 1, back - 2.5) at(keys) for (x = [-3.25, 3.25], y = [-2.25, 2.25])
        translate([x, y]) rounded([2.9, 2.9], 0.8, $fn = 12);
    // A way out for the leads, at either end.
    between(bay_floor - 4, battery_floor - 1) for (side = [-1, 1])
        translate([bay.x + side * (holder.x / 2 - 4.7), top]) square([10, 8], center = true);
    // The door's hook rises a little as the door swings.
    between(battery_floor + 1.6, battery_floor - 1)
        translate(bay - [0, cradle_size.y / 2]) square([hook + 2, 8], center = true);
    translate(nut) {
        between(battery_floor + 1.7, battery_floor + 4.4) hull() at([[0, 0], [-8, 0]]) circle(d = 6.6, $fn = 6);
        between(battery_floor - 1, battery_floor + 6) circle(d = 3.4);
    }
}

// Turns a piece over within the board's outline, and lays the plane at `height` on the bed.
module face_down(height) translate([board_size.x, 0, height]) rotate([0, 180, 0]) children();
module lifted(height) translate([0, 0, height]) children();

if (piece == "lid") face_down(face) lid(battery = false);
if (piece == "lid-battery") face_down(face) lid(battery = true);
if (piece == "diffusers") face_down(face) diffusers();
if (piece == "cradle") face_down(back) cradle();
if (piece == "keys") lifted(-plunger_top) keys();
if (piece == "buttons") lifted(-plunger_top) buttons();
if (piece == "tray") lifted(wall - slim_floor) slim_tray();
if (piece == "tray-battery") lifted(wall - battery_floor) battery_tray();
if (piece == "door") lifted(wall - battery_floor) door();
