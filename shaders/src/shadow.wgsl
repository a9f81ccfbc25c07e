// A card's shadow on the table: its outline cast along the light, and softer the higher it is.

struct Varyings {
    @builtin(position) position: vec4<f32>,
    @location(0) on_card: vec2<f32>,
    @location(1) xz: vec2<f32>,
    @location(2) blur_and_strength: vec2<f32>,
}

@vertex
fn vertex(@builtin(vertex_index) index: u32, card: Card) -> Varyings {
    let height = max(card.position.y, 0.0);
    let blur = min((0.035 + 0.17 * height) / card.position.w, 0.4);
    let on_card = quad_corner(index) * (HALF_CARD + blur);
    let world = card.position.xyz + rotate(card.rotation, vec3<f32>(on_card, 0.0)) * card.position.w;
    let xz = world.xz - TO_LAMP.xz / TO_LAMP.y * (world.y + 0.05);
    let strength = card.look.w * 0.55 / (1.0 + 0.6 * height);
    return Varyings(globals.clip_from_world * vec4<f32>(xz.x, 0.0, xz.y, 1.0), on_card, xz, vec2<f32>(blur, strength));
}

@fragment
fn fragment(in: Varyings) -> @location(0) vec4<f32> {
    let blur = in.blur_and_strength.x;
    let shade = 1.0 - smoothstep(-blur, blur, rounded_box(in.on_card, HALF_CARD, CARD_CORNER));
    let on_table = saturate(-felt_distance(in.xz) * 14.0);
    return vec4<f32>(0.0, 0.006, 0.012, 1.0) * shade * on_table * in.blur_and_strength.y;
}
