// A character's face, painted on its body, so that it is sharp at any size. It mirrors `Face` in the
// scene crate.

struct Face {
    gaze: vec2<f32>,
    eyes_open: f32,
    // Which way closed eyes bend: up at 1, down at -1.
    eye_arch: f32,
    // The brows' inner ends are up at 1, as in worry, and down at -1.
    brow_slant: f32,
    brow_lift: f32,
    mouth_open: f32,
    smile: f32,
    pupil: f32,
}

const FACE_INK: vec3<f32> = vec3<f32>(0.011, 0.008, 0.022);

fn ellipse(p: vec2<f32>, radii: vec2<f32>) -> f32 {
    let r = max(length(p / radii), 0.0001);
    return (r - 1.0) * r / max(length(p / (radii * radii)), 0.0001);
}

// A line through the origin that is twice `reach` long, and bends up at its ends.
fn bow(p: vec2<f32>, reach: f32, bend: f32) -> f32 {
    let x = clamp(p.x, -reach, reach);
    let slope = 2.0 * bend * x;
    let off = vec2<f32>(p.x - x, p.y - bend * x * x);
    return length(off) * select(1.0, inverseSqrt(1.0 + slope * slope), off.x == 0.0);
}

fn with_eyes(skin: vec3<f32>, face: Face, p: vec2<f32>, pixel: f32, light: vec3<f32>) -> vec3<f32> {
    let side = select(-1.0, 1.0, p.x > 0.0);
    let eye = p - vec2<f32>(side * 0.225, 0.1);
    let is_open = smoothstep(0.12, 0.3, face.eyes_open);
    let radii = vec2<f32>(0.158 * max(face.eyes_open, 1.0), 0.19 * max(face.eyes_open, 0.1));
    let edge = ellipse(eye, radii);
    var color = skin * (1.0 - 0.3 * is_open * saturate(1.0 - (edge + 0.3 * eye.y + 0.04) / 0.05));
    let pupil = eye - face.gaze * vec2<f32>(0.062, 0.07) + vec2<f32>(side * 0.012, 0.0);
    var ball = light * (1.0 - 0.3 * saturate(1.0 + edge / 0.08) * saturate(0.6 - 4.0 * eye.y));
    ball = mix(ball, FACE_INK, coverage(ellipse(pupil, face.pupil * vec2<f32>(0.095, 0.11)), pixel));
    ball = mix(ball, vec3<f32>(1.0), coverage(length(pupil - face.pupil * vec2<f32>(0.032, 0.044)) - 0.028, pixel));
    color = mix(color, ball, is_open * coverage(edge, pixel));

    let lid = bow(eye - vec2<f32>(0.0, 0.03 * face.eye_arch), 0.105, -6.0 * face.eye_arch) - 0.026;
    let brow = vec2<f32>(side * eye.x, eye.y - 0.255 - 0.07 * face.brow_lift + 0.42 * face.brow_slant * side * eye.x);
    let lines = max((1.0 - is_open) * coverage(lid, pixel), coverage(bow(brow, 0.085, -1.6) - 0.026, pixel));
    return mix(color, FACE_INK, lines);
}

fn with_mouth(skin: vec3<f32>, face: Face, p: vec2<f32>, pixel: f32) -> vec3<f32> {
    let mouth = p + vec2<f32>(0.0, 0.19 + 0.035 * face.smile);
    let is_open = smoothstep(0.06, 0.22, face.mouth_open);
    let lips = bow(mouth, 0.07 + 0.045 * abs(face.smile), 5.5 * face.smile) - 0.023;
    let radii = vec2<f32>(0.06 + 0.06 * face.mouth_open + 0.05 * abs(face.smile), 0.02 + 0.115 * max(face.mouth_open, 0.0));
    let hole = ellipse(mouth - vec2<f32>(0.0, 2.6 * face.smile * mouth.x * mouth.x), radii);
    let tongue = ellipse(mouth + vec2<f32>(0.0, 0.85 * radii.y), radii * 0.62);
    let inside = mix(vec3<f32>(0.07, 0.004, 0.014), vec3<f32>(0.85, 0.2, 0.25), coverage(tongue, pixel));
    return mix(mix(skin, FACE_INK, (1.0 - is_open) * coverage(lips, pixel)), inside, is_open * coverage(hole, pixel));
}

// `p` is from the middle of the face, and `light` is what white looks like there.
fn with_face(skin: vec3<f32>, face: Face, p: vec2<f32>, pixel: f32, light: vec3<f32>) -> vec3<f32> {
    let cheek = (vec2<f32>(abs(p.x), p.y) - vec2<f32>(0.39, -0.13)) / vec2<f32>(0.105, 0.07);
    let blushing = mix(skin, light * vec3<f32>(0.95, 0.22, 0.27), 0.55 * smoothstep(0.0, 0.6, 1.0 - dot(cheek, cheek)));
    return with_mouth(with_eyes(blushing, face, p, pixel, light), face, p, pixel);
}
